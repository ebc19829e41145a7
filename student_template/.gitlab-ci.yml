public-cases:
  image: ubuntu:24.04
  timeout: 20 minutes
  script:
    - apt-get update && apt-get install -y cmake g++ make libgtest-dev libyaml-cpp-dev
    - cmake -S . -B build
    # A part that does not compile fails its own tests, and must not hide the others.
    - cmake --build build --parallel 2 -- --keep-going || true
    - ctest --test-dir build --parallel 2 --output-on-failure --output-junit tests.xml
  artifacts:
    when: always
    reports:
      junit: build/tests.xml
