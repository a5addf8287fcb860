from personarl import load_model, rewrite_query

bought = ["Vintage oak chair", {"title": "Vintage velvet chair", "category": "Chairs"}]  # oldest first
rewrite_query(load_model("hf:google/flan-t5-base"), "chair", bought)  # "vintage chair"
