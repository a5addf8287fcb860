# Points the linked dvc.yaml at the public data. The parameters themselves are in ../../params.yaml.
pipeline: {root: ../.., out: build/public}
