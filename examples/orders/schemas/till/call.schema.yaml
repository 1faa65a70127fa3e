description: A JSON-RPC call to the shop's till.
type: object
required: [id, method]
properties:
  id: { type: integer }
  method: { type: string }
  params:
    anyOf:
      - $ref: "#/$defs/Sale"
      - $ref: "#/$defs/Refund"
      - description: Those of any other method.
$defs:
  Sale:
    x-method: till/sell
    type: object
    required: [sku, quantity]
    properties:
      sku: { type: string }
      quantity: { type: integer, format: uint16 }
  Refund:
    x-method: till/refund
    type: object
    required: [receipt]
    properties:
      receipt: { type: string }
      reason: { type: [string, "null"] }
