# Changes to params.yaml, whose section `train` already suits a CPU.
train:
  env: daily-picks
  policy: {model: "hf:HuggingFaceTB/SmolLM2-135M-Instruct", mode: choose}
