#include <gmock/gmock.h>
#include <yaml-cpp/yaml.h>

#include "report/tests/sample_scenes.hpp"

namespace astarlab::grader {
namespace {

YAML::Node posthoc_of(const WorldPtr& world) {
  return YAML::Load(posthoc_trace({.world = world, .traces = {sample_trace(*world, "A*")}}));
}

TEST(Posthoc, TellsASearchInItsEventTypes) {
  const YAML::Node trace = posthoc_of(sample_graph());
  std::vector<std::string> story;
  for (const YAML::Node& event : trace["events"]) {
    story.push_back(event["type"].Scalar() + " " + event["id"].Scalar());
  }
  EXPECT_EQ(trace["version"].Scalar(), "1.4.0");
  EXPECT_EQ(join(story, ", "),
            "source S, destination G, expanding S, generating A, generating B, closing S, "
            "expanding B, updating A, closing B, expanding A, generating G, closing A, solution G");
  const YAML::Node update = trace["events"][7];
  EXPECT_EQ(update["pId"].Scalar(), "B");
  EXPECT_EQ(concat(update["g"].Scalar(), update["h"].Scalar(), update["f"].Scalar()), "213");
}

TEST(Posthoc, PlacesAGridsCellsAndWalls) {
  const YAML::Node trace = posthoc_of(sample_grid({"G##.", "...S"}));
  const YAML::Node source = trace["events"][0];
  EXPECT_EQ(source["x"].as<int>(), 3);
  EXPECT_EQ(source["y"].as<int>(), 1);
  EXPECT_THAT(source["walls"][0].as<std::vector<int>>(), testing::ElementsAre(1, 0, 2));
  EXPECT_EQ(trace["views"]["main"][1]["x"].Scalar(), "${{ $.x }}");
}

TEST(Posthoc, KeepsANodesNameAsText) {
  const std::string name = "a, b: {\"c\"} #d\n";
  EXPECT_EQ(posthoc_of(sample_graph({name, "A", "B", "G"}))["events"][0]["id"].Scalar(), name);
}

}  // namespace
}  // namespace astarlab::grader
