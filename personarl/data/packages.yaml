# The modules that each extra of pyproject.toml brings, so that a failed import can say what to install.
extras:
  embedded: [huggingface_hub, onnx, onnxruntime, safetensors, tokenizers]
  local: [torch, sentence_transformers, sklearn, transformers]
  train: [altair, dvc, dvclive, igraph, implicit, lightning, peft, tabulate, threadpoolctl, torch_geometric,
    vl_convert]
  bench: [mem0]
  server: [aiohttp, fastapi, mcp, prometheus_client, starlette, uvicorn]
  postgres: [pgvector, psycopg, psycopg_pool]
  faiss: [faiss]
  trl: [trl]
  workspace: [papermill]

# A result records the versions of these.
move a figure: [personarl, igraph, lightning, numpy, onnxruntime, openai, peft, polars, scikit-learn, scipy,
  sentence-transformers, torch, torch-geometric, transformers]
