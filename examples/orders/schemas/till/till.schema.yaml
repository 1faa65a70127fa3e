description: The JSON-RPC messages of the shop's till.
$defs:
  Call:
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
  Response:
    type: object
    required: [id]
    properties:
      id: { type: integer }
      result:
        anyOf:
          - $ref: "#/$defs/Sold"
          - $ref: "#/$defs/Refunded"
  Sale:
    x-method: till/sell
    type: object
    additionalProperties: false
    required: [sku, quantity]
    properties:
      sku: { $ref: "#/$defs/Sku" }
      quantity: { type: integer, format: uint16 }
  Sold:
    x-method: till/sell
    type: object
    additionalProperties: false
    required: [receipt, totalCents]
    properties:
      receipt: { $ref: "#/$defs/Receipt" }
      totalCents: { type: integer, minimum: 0 }
  Refund:
    x-method: till/refund
    type: object
    additionalProperties: false
    required: [receipt]
    properties:
      receipt: { $ref: "#/$defs/Receipt" }
      reason: { type: [string, "null"] }
  Refunded:
    x-method: till/refund
    type: object
    additionalProperties: false
    required: [to]
    properties:
      to: { enum: [card, cash] }
  Sku: { type: string }
  Receipt: { type: string }
