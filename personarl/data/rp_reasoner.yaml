# The three worked examples that come before each prompt of RP-Reasoner and of its baselines.
# Each has a preference, a request, and the answer to it for each kind of call.
- preference: I like castles.
  request: What can I see in Wales?
  likelihood:
    if_irrelevant: Something where castles do not fit
    if_helpful: Sights, perhaps with a castle
    if_essential: Castles and nothing else
    ranking: helpful > essential > irrelevant
  prior: {firmness: Simply enjoys castles, ranking: helpful > irrelevant > essential}
  label: helpful
  cot: {reasoning: A castle is welcome among other sights., label: helpful}
- preference: I can't stand shellfish, not even a trace.
  request: Order me a curry.
  likelihood:
    if_irrelevant: Food for someone who likes shellfish
    if_helpful: Food with a shellfish-free choice
    if_essential: Any meal of mine, free of shellfish
    ranking: essential > helpful > irrelevant
  prior: {firmness: Strictly refuses shellfish, ranking: essential > helpful > irrelevant}
  label: essential
  cot: {reasoning: A curry with prawns would be no use to them., label: essential}
- preference: I sometimes drink decaf.
  request: Which beans would suit my guests?
  likelihood:
    if_irrelevant: Coffee for others, decaf or not
    if_helpful: Coffee with a decaf choice
    if_essential: Decaf and nothing else
    ranking: irrelevant > helpful > essential
  prior: {firmness: Has decaf only now and then, ranking: irrelevant > helpful > essential}
  label: irrelevant
  cot: {reasoning: The coffee is for other people., label: irrelevant}
