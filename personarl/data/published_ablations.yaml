# The judge score of PARPO and its ablations on ETAPP, with Qwen3-4B (arXiv 2605.23382), by our names.
parpo: 0.771
no-memory: 0.701
grpo-with-skills: 0.723
no-anchors: 0.725
flat-memory: 0.756
no-reward-model: 0.761
