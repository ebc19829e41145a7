"""A page that stands alone: no script, and nothing to fetch."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

_STYLE = Path(__file__).with_name("page.css").read_text(encoding="utf-8")


class Markup(str):
    """HTML of our own. Any other string is escaped on its way into a table."""


def page(title: str, body: str) -> str:
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<style>
{_STYLE}</style>
<main>
<h1>{escape(title)}</h1>
{body}
</main>
</html>
"""


def table(header: list[str], rows: Iterable[Iterable[str]], if_empty: str) -> str:
    body = "\n".join("<tr>" + "".join(map(_cell, row)) for row in rows)
    if not body:
        return f'<p class="quiet">{escape(if_empty)}</p>'
    head = "".join(f"<th>{escape(title)}" for title in header)
    return f'<div class="scroll"><table>\n<tr>{head}\n{body}\n</table></div>'


def _cell(content: str) -> str:
    return "<td>" + (content if isinstance(content, Markup) else escape(content))
