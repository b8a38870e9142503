# The newest compilers and libraries that Plusone is checked with, on Linux. docs/install.md says how
# to build in this environment.
name: plusone
channels:
  - conda-forge
dependencies:
  - gxx=16.2.0
  - clangxx=23.1.3
  - cmake=4.4.4
  - ninja=1.13.2
  - sdl2=2.32.56
  - sdl3=3.4.18
  - imgui=1.92.8
  - fmt=12.2.0
  - nlohmann_json=3.12.0
  - cli11=2.7.2
  - epoxy=1.5.10
  - libgl-devel=1.7.0
  - libegl-devel=1.7.0
  - glm=1.0.3
  - giflib=6.1.3
  - utfcpp=4.09
  - fast_float=8.1.0
  - libboost-headers=1.91.0
  - eigen=5.0.1
  - liblbfgs=1.10
  # Optional.
  - fontconfig=2.18.3
  - xorg-libx11=1.8.13
  - xorg-xorgproto=2025.1
  # For the tests.
  - gtest=1.17.0
  - gmock=1.17.0
  - rapidcheck=2023.4.13
  - benchmark=1.9.5
  - xorg-libxtst=1.2.6
