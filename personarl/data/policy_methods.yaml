# The methods that the policy suites compare. Each has the fields of `PolicyMethod`, in
# nbs/lib/evals/suites/policy_methods.ipynb. `skills` lists changes to the skill settings; without it there is no memory.

# In shop, loop and the tool suites.
methods:
  non-personal: {algorithm: parpo, personal: false}
  parpo: {algorithm: parpo, skills: {}}
  live: {algorithm: live, rollouts: 1}
  grpo: {algorithm: grpo}
  pooled: {algorithm: pooled}
  gdpo: {algorithm: gdpo}
  dapo: {algorithm: dapo}
  gspo: {algorithm: gspo}
  gigpo: {algorithm: gigpo}
  skillrl: {algorithm: grpo, skills: &flat {retrieval: flat, communities: none}}
  # The ablations, each of which changes one thing in parpo.
  no-memory: {algorithm: parpo, tuned_as: parpo}
  grpo-with-skills: {algorithm: grpo, skills: {}, tuned_as: grpo}
  no-anchors: {algorithm: two-track, skills: {}, tuned_as: parpo}
  no-reward-model: {algorithm: parpo, skills: {}, reward_model: false, tuned_as: parpo}
  flat-memory: {algorithm: parpo, skills: *flat, tuned_as: parpo}
  no-communities: {algorithm: parpo, skills: {communities: none}, tuned_as: parpo}
  louvain: {algorithm: parpo, skills: {communities: louvain}, tuned_as: parpo}
  frozen-graph: {algorithm: parpo, skills: {}, evolving_share: 0.25, tuned_as: parpo}
  bm25: {algorithm: parpo, skills: {matching: bm25}, tuned_as: parpo}

# In skill-gain.
memories:
  psgm: {algorithm: parpo, skills: {}}
  five-factors: {algorithm: parpo, skills: {kinship: 0}}  # the paper's retrieval
  own-skills: {algorithm: parpo, skills: {share: false}}
  flat-memory: {algorithm: parpo, skills: *flat}
  no-memory: {algorithm: parpo}
