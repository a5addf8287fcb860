# What a shop's files may call things.

# The columns of a catalogue, with their other names.
catalogue:
  - {name: item, aliases: [item_id, product_id, product, asin, sku, id]}
  - {name: title, aliases: [name, product_name]}
  - {name: category, aliases: [categories, leaf_category], typed: true}
  - {name: brand, required: false}
  - {name: price, required: false}
  - {name: kind, required: false}
  - {name: related, aliases: [also_viewed, also_view], required: false, typed: true}

# The columns of a log. Without `action` it is a list of purchases, which may have a `position` for its `time`.
events:
  - {name: user, aliases: [user_id, customer_id, visitor_id]}
  - {name: item, aliases: [item_id, product_id, product, asin, sku]}
  - {name: time, aliases: [timestamp, event_time, datetime, ts, date], required: false, typed: true}
  - {name: action, aliases: [event, event_type, action_type, type], required: false}
  - {name: position, required: false, typed: true}
  - {name: query, aliases: [search_query, search_term, keyword, keywords], required: false}
  - {name: dwell, aliases: [dwell_time, dwell_seconds, duration], required: false, typed: true}

# The names of the four actions, in the order that they take when they share a time.
actions:
  - [search, query]
  - [view, click, productview, viewitem, itemview]
  - [watch, media, mediaview, video, videoview, live, livestream]
  - [order, purchase, buy, transaction]

# The kinds in a catalogue that are watched, and are not for sale.
media: [video, livestream, live, media]
