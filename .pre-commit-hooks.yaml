- id: agentguides
  name: Check Agent Guides
  description: Checks each changed file of a guide or a book, and what the other files name in it.
  entry: hooks/agentguides
  language: script
  files: (^|/)(steps/[^/]+\.md|state/runs/[^/]+\.md|GUIDE\.md|BOOK\.md|plugin\.json|SKILL\.md)$
  require_serial: true
- id: check
  name: Check against a schema
  description: Checks files against the schema or the format that is the first of `args`.
  entry: hooks/agent-contracts check
  language: script
  files: \.(json|jsonc|jsonl|ndjson|ya?ml|toml)$
  require_serial: true
