name: Rust
description: Installs the one compiler that every workflow uses, so that a new lint fails nothing

inputs:
  targets:
    description: Further targets, with commas between them
    default: ""

runs:
  using: composite
  steps:
    - name: Install rustup in a container
      if: job.container.id != ''
      shell: bash
      run: |
        curl --proto =https --silent --show-error --fail https://sh.rustup.rs | sh -s -- -y --default-toolchain none
        echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
    - shell: bash
      env:
        VERSION: 1.95.0
        TARGETS: ${{ inputs.targets }}
      run: |
        rustup toolchain install "$VERSION" --no-self-update --profile minimal --component clippy,rustfmt ${TARGETS:+--target "$TARGETS"}
        rustup default "$VERSION"
