# A starting point for GPUs of 40 GB or more. It has never been run.
train:
  env: daily
  skills: true
  policy:
    model: hf:Qwen/Qwen3-4B-Instruct-2507
    mode: write
    lora_rank: 32
    max_new_tokens: 96
    micro_batch: 2
    gradient_checkpointing: true
  training: {iterations: 200, batch: 128, rollouts: 8, passes: 1, learning_rate: 0.00005, checkpoint_every: 10}
  most_held_out: 300
