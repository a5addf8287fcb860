# How each suite appears in the report.
#   headline    two methods and a metric, for DVC's metrics
#   notebook    its name in nbs/reports
#   data_kinds  how outside data relates to the paper's, by the start of its name. Any other is a stand-in.
reward:
  question: Does the reward model know a user's taste?
  headline: [personarl, ridge, ndcg_at_5]
  notebook: reward
interest-gain:
  question: When does the interest branch help?
  headline: [interest, lightgcn, ndcg_at_5_skew8]
shop:
  question: Does the policy serve each user?
  headline: [parpo, non-personal, top_pick_stars]
  notebook: shop
anchors:
  question: When do anchors help?
  headline: [live, pooled, oracle_gain_spread100_rollouts1]
  notebook: anchors
anchor-gain:
  question: When do anchors beat two plain tracks?
  headline: [parpo, two-track, merit_together]
pahf-shopping:
  question: Does feedback teach a shopper?
  headline: [pahf, no-memory, sr_phase4]
  notebook: pahf
  data_kinds: {pahf: original data}
pahf-embodied:
  question: Does feedback teach a home helper?
  headline: [pahf, no-memory, sr_phase4]
  notebook: pahf
  data_kinds: {pahf: original data}
memory:
  question: Does the memory decide rightly?
  headline: [personarl, always-add, accuracy]
talk:
  question: Does the memory learn from how people talk?
  headline: [personarl, cosine, precision]
  notebook: talk
  data_kinds: {"": original data}
recall:
  question: Is what a user once said found again?
  headline: [personarl, both-with-neighbours, evidence]
  notebook: recall
  data_kinds: {"": original data}
rpeval:
  question: Is a memory used only where it belongs?
  headline: [gate, query-blind, accuracy]
  notebook: rpeval
  data_kinds: {rpeval: original data, prefeval: rebuilt}
mpt:
  question: Which arguments did the user leave unsaid?
  headline: [latent, constant, p_em_transfer]
  notebook: mpt
  data_kinds: {'MPT-style, rebuilt': rebuilt, "": your histories}
apeb:
  question: What does a vague query mean for this user?
  headline: [personarl, query-only, hit_at_1]
  notebook: apeb
daily:
  question: Does a policy with tools serve each user?
  headline: [parpo, non-personal, judge]
  notebook: tools
daily-hard:
  question: Does a policy serve each user when a request has several tasks?
  headline: [parpo, non-personal, judge]
  notebook: tools
merchant:
  question: Does a planner serve each merchant?
  headline: [parpo, non-personal, judge]
  notebook: tools
loop:
  question: What does each part of the loop add?
  headline: [parpo, no-memory, judge]
  notebook: tools
skill-gain:
  question: When do skills help?
  headline: [psgm, no-memory, personal_hidden1]
train:
  question: Did training help?
  headline: [trained, untrained, personal]
lifelong:
  question: Does the whole assistant learn a user?
  headline: [assistant, no-memory, success]
  notebook: lifelong
