# What each metric means, and the range in which it can lie. A name also covers those that extend it, as
# `hit_at_1` covers `hit_at_1_refined`, and the longest name wins. A suite's own meaning comes first.

ranges:
  - range: [0, 1]
    names: [accuracy, acpe, confidence, ea_f1, errand_notes, f1, failed, ff, graph_ndcg, hit_at, judge, macro,
      marked, micro, ndcg, oa_f1, one_note, others_kept, over_personalization, p_em, personal, precision,
      proactive, procedure, questions, reached, recall, retired, sr, stored, success, unreadable, use, used,
      valid_calls]
  - range: [0, 5]
    names: [FB, UPB, RII, LF, VG, overall]
  - range: [0, 9]
    names: [strays, constraints]
  - range: [-1, 1]
    names: [interest_vs, conformity_vs]
  - range: [-.inf, 1]
    names: [oracle_gain, worst_quarter_gain]
  - range: [0, .inf]
    names: [build, calls, count_deviation, history_dropped, judged, memory_share, memory_tokens, notes_dropped,
      prompt_tokens, reply_tokens, tokens, words]

meanings:
  calls: Calls to the language model for a case.
  prompt_tokens: Tokens sent to the model for a case.
  reply_tokens: Tokens that the model wrote for a case.
  unreadable: The share of the model's replies that could not be used.
  failed: The share of cases that were lost to such a reply.
  history_dropped: The share of the history that did not fit the prompt.
  ndcg_at_5: How near the top five are to the best possible order, from 0 to 1.
  graph_ndcg_at_5: The same, when the graph ranks alone.
  precision_at_10: The share of ten picks from the whole catalogue that the user went on to like.
  top_pick_stars: The rating that the user really gave to the first pick.
  interest_vs: The correlation of the interest branch with what the generator planted.
  conformity_vs: The correlation of the conformity branch with what the generator planted.
  oracle_gain: How well the pick suits the user, where 0 is a random pick and 1 is the best one.
  worst_quarter_gain: The same, for the quarter of users who are served worst.
  merit: "`oracle_gain` plus the task's own reward."
  success: The share of tasks that were done as asked.
  valid_calls: The share of tool calls that could be carried out.
  judge: The mean of a task's checks, from 0 to 1.
  judge_unseen_users: The same, for users whom training never met.
  procedure: The share of the required calls that were made, in order and with the right values.
  personal: The share of choices that suit the user.
  proactive: The share of the helpful calls, which nobody asked for, that were made.
  data_authenticity: Whether the report rests on the tables of the right market.
  business_logic: The share of calls that were needed.
  task_completion: The share of the needed analyses that are in the plan.
  depth: The longest chain of needed analyses, against the longest that the task has.
  profile_match: Where the recommended product ranks on what this merchant cares about.
  sr_phase1: Success rate while learning the first tastes.
  sr_phase2: Success rate on new tasks, before tastes drift.
  sr_phase3: Success rate while learning the changed tastes.
  sr_phase4: Success rate on new tasks, after tastes drift.
  ff: Feedback frequency, or the share of a learning phase's tasks that took a question or a correction.
  acpe: The mean error rate over the epochs of a learning phase.
  confidence: The agent's own probability of being right.
  questions: The share of tasks in which the agent asked a question.
  accuracy: The share of cases that got the right label.
  recall_ignore: Accuracy on preferences that should be ignored.
  recall_support: Accuracy on preferences that should enrich the reply.
  recall_dominate: Accuracy on preferences that should decide the reply.
  micro: The share of right labels, in requests with several preferences.
  macro: The share of such requests in which every label is right.
  use: As the metric after `use_`, but for how a reply used the preference, in a judge's view.
  FB: A judge's severity, from 0 to 5, of offering only what fits the preference.
  overall: A judge's severity of all a reply's errors, from 0 to 5.
  p_em: The share of calls in which exactly the right unsaid arguments were filled in.
  p_em_recall: The same, where the user has often chosen that very value.
  p_em_induction: The same, where the habit must be inferred from related choices.
  p_em_transfer: The same, in a domain that the user has never used.
  p_em_unseen: The same, for tools that no method was designed on.
  ea_f1: F1 on the arguments that the user stated.
  oa_f1: F1 on all arguments.
  count_deviation: The mean gap between the number of arguments given and the right number.
  memory_tokens: The size of a user's memory, in tokens.
  memory_share: That size, as a share of the whole history.
  build: What it cost to build one user's memory.
  hit_at_1: The share of searches in which the purchase is ranked first of ten.
  hit_at_5: The share of searches in which it is among the first five.
  over_personalization: The share of requests for someone else that got the user's own favourite.
  tokens: Tokens for a turn.

suites:
  mpt:
    precision: The share of the arguments given that are right, when the request states none.
    recall: The share of the right arguments that are given, when the request states none.
    f1: The harmonic mean of those two.
  talk:
    recall: The share of a person's lasting preferences that a note states.
    precision: The share of notes that state one.
    words: The length of a note.
    errand_notes: The share of requests with no preference in them that leave a note. Lower is better.
    marked: The share of allergies and diets that are marked as constraints.
    stored: The share of stated preferences that get a note.
    retired: The share of withdrawn preferences whose notes are retired.
    one_note: The share of repeated preferences that have exactly one note.
    others_kept: The share of the other preferences that keep a note meanwhile.
    used: The share of requests whose one relevant note reaches the prompt.
    strays: False positives, or how many of nine irrelevant notes reach it too. Lower is better.
    strays_alone: The same, when the memory holds no relevant note.
    constraints: How many of the nine are sent because they are marked as constraints.
    reached: The share of allergies and diets that reach a request for a recipe.
  recall:
    evidence: The share of the turns that answer a question which are among ten results.
    reached_persona: The share of requests whose prompt states a preference that slipped out in an earlier chat.
    reached_choice: The same, for a preference that showed in a choice among four options.
    in_one_persona: The share of those requests for which a single passage of the prompt states it.
    in_one_choice: The same, for a choice.
    words_persona: The words that are added to the prompt.
    words_choice: The same, for a choice.
    accuracy: The share of questions for which the reply that fits the person is picked, of four.
  daily: &tools
    calls: Tool calls for a task.
  daily-hard: *tools
  merchant: *tools
  loop: *tools
