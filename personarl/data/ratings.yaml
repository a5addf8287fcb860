# Words and tables of the suite reward.

# Coat's jacket types in words. Any other is "TYPE jacket".
garments:
  parkas: parka
  shells: shell jacket
  vests: vest
  pea: pea coat
  trench: trench coat
  other: jacket

# Coat's user features in words. Any other is its value alone.
phrases:
  gender: shops for {}
  age: aged {}
  fashioninterest: '{} interested in fashion'

# The items of the generated shop.
item_features:
  gender: [men, women]
  jackettype: [bomber, denim, fleece, leather, parkas, rain, ski, trench, vests, wool]
  color: [black, blue, brown, green, grey, orange, red, white]

# Its users.
user_features:
  gender: [men, women]
  age: [18-30, 30-45, 45-60, over 60]
  location: [rural, suburban, urban]

# The eight settings that each baseline chooses among, as one or more grids.
candidates:
  item-mean: [{shrinkage: [0, 1, 2, 3, 5, 10, 30, 100]}]
  ridge: [{penalty: [0.5, 1, 2, 3, 5, 10, 30, 100]}]
  item-knn: [{source: [likes, centred], count: [50, 400], shrinkage: [3, 30]}]
  mf: [{rank: [8, 32], penalty: [3, 10, 20, 50]}]
  ease: [{source: [likes], penalty: [30, 100, 300, 1000]}, {source: [rated, centred], penalty: [300, 1000]}]
  als: [{factors: [32, 128], regularization: [20, 60], alpha: [2, 6]}]

# Ablations of our recipe in the suite reward, as changes to the section reward_model.
ablations:
  no-interest: {branches: conformity, weights: {interest: 0, orthogonality: 0}}
  no-conformity: {branches: interest, weights: {conformity: 0, orthogonality: 0}}
  no-profile: {profile_steps: 0}
  no-head: {head_share: null, left_out: [head]}
  no-graph: {head_share: null, left_out: [fused]}
  no-neighbours: {head_share: null, left_out: [neighbours, linear, recent, popularity]}
  no-recent: {head_share: null, left_out: [recent]}

# The recipes of the suite interest-gain, as such changes. Plain LightGCN is a fourth.
interest_recipes:
  ours: {}
  no-branches: {branches: none, weights: {interest: 0, conformity: 0, orthogonality: 0}}
  paper: {rated_negatives: 0, weights: {user_contrast: 0}}

# Its methods. Without branches, the score `interest` is the cosine, and `fused` the inner product.
interest_methods:
  interest: {recipe: ours, score: interest}
  conformity: {recipe: ours, score: conformity}
  no-branches: {recipe: no-branches, score: interest}
  paper-interest: {recipe: paper, score: interest}
  lightgcn: {recipe: lightgcn, score: fused}
  lightgcn-cosine: {recipe: lightgcn, score: interest}
