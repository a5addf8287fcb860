# The world of the environment merchant. The order of entries seeds the tasks.

categories: [kettles, backpacks, candles, headphones]

# Each analysis, and those that it builds on. Their formulas are in nbs/lib/envs/simulated.ipynb.
analyses:
  rank_sales: {description: Rank the best sellers by sales, inputs: []}
  find_trend: {description: Find the growth trend, inputs: []}
  find_season: {description: Find the seasonal peak, inputs: [find_trend]}
  forecast: {description: Forecast next month's demand, inputs: [rank_sales, find_trend]}
  compare_prices: {description: Compare prices, inputs: []}
  find_margin: {description: Work out the margin, inputs: []}
  project_profit: {description: Project the profit, inputs: [forecast, find_margin]}
  count_rivals: {description: Measure the competition from rivals, inputs: []}
  find_gap: {description: Find a gap in the market, inputs: [rank_sales, count_rivals]}
  search_interest: {description: Measure search interest, inputs: []}
  rate_reviews: {description: Rate the reviews, inputs: []}
  mine_complaints: {description: Mine the complaints, inputs: [rate_reviews]}
  profile_audience: {description: Profile the young audience, inputs: []}
  check_returns: {description: Check the rate of returns, inputs: []}
  check_supply: {description: Check the supplier's delivery time, inputs: []}
  assess_risk: {description: Assess the risk, inputs: [check_returns]}
  estimate_capital: {description: Estimate the capital needed for stock, inputs: [check_supply]}
  judge_value: {description: Judge the value for money, inputs: [compare_prices, rate_reviews]}

# What a merchant may care most about, and the analysis that measures it.
priorities:
  a high margin: find_margin
  fast growth: find_trend
  good reviews: rate_reviews
  few rivals: count_rivals
  few returns: check_returns
  quick supplier delivery: check_supply

# Each question in two wordings, with the analyses that answer it. {} stands for a category.
questions:
  - wordings: ['Which {} are the best sellers?', 'Which {} have the highest sales?']
    analyses: [rank_sales]
  - wordings: ['Forecast the demand for {}.', 'How much demand will {} see next month?']
    analyses: [forecast]
  - wordings: ['Which {} have a seasonal peak coming?', 'Is it the peak season for any {}?']
    analyses: [find_season]
  - wordings: ['Project the profit on {}.', 'Which {} would bring the most profit?']
    analyses: [project_profit]
  - wordings: ['Is there a gap in the market for {}?', 'Where is the gap among {}?']
    analyses: [find_gap]
  - wordings: ['What are the complaints about {}?', 'Which {} draw the fewest complaints?']
    analyses: [mine_complaints]
  - wordings: ['Assess the risk of stocking {}.', 'Which {} carry the least risk?']
    analyses: [assess_risk]
  - wordings: ['How much capital do I need for {}?', 'Which {} tie up the least capital in stock?']
    analyses: [estimate_capital]
  - wordings: ['Which {} are the best value for money?', 'Judge which {} give good value.']
    analyses: [judge_value]
  - wordings: ['Compare the prices of {}.', 'How do prices differ among {}?']
    analyses: [compare_prices]
  - wordings: ['Which {} suit a young audience?', 'What {} does a young audience buy?']
    analyses: [profile_audience]
  - wordings: ['Which {} get the most search interest?', 'What {} do people search for?']
    analyses: [search_interest]
  - wordings: ['Compare prices and search interest for {}.', 'Which {} have low prices and much interest?']
    analyses: [compare_prices, search_interest]
  - wordings: ['Check sales and risk for {}.', 'Which {} have strong sales at low risk?']
    analyses: [rank_sales, assess_risk]
  - wordings: ['Look at the audience and complaints for {}.', 'Which {} please a young audience without complaints?']
    analyses: [profile_audience, mine_complaints]
