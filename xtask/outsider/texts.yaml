# Each member's `examples` are a valid string, and then an invalid one, both written as JSON.
type: object
additionalProperties: false
properties:
  automaton: { type: string, pattern: '^[a-z]+-\d$', examples: ["tea-1", "tea"] }
  category: { type: string, pattern: '^\p{Lu}\p{Ll}+$', examples: ["Éa", "éa"] }
  largeCount: { type: string, pattern: '^[\p{L}\p{N} _.:/=+@-]{1,1024}$', examples: ["abc", "a!"] }
  script: { type: string, pattern: '^(?=.*\p{Script=Greek})\p{Alphabetic}+$', examples: ["aβ", "ab"] }
  space: { type: string, pattern: '^(?!\s)\S+\s\S+$', examples: ["a\u00a0b", " a b"] }
  anyCase: { type: string, pattern: '^(?i:é)(?!x)', examples: ["É", "Éx"] }
  lookbehind: { type: string, pattern: '(?<!a+)b$', examples: ["cb", "aab"] }
  backreference: { type: string, pattern: '^(?<quote>["x])\w*\k<quote>$', examples: ["xax", "xa\""] }
  boundary: { type: string, pattern: '\bcat\B', examples: ["a cats", "a cat"] }
  lines: { type: string, pattern: '(?m:^b$)', examples: ["a\nb", "ab"] }
  servers: { type: string, pattern: '\A(?P<word>\p{Alnum}+)\055(?P=word)\z', examples: ["a1-a1", "a1-a2"] }
  date: { type: string, format: date, examples: ["2024-02-29", "2023-02-29"] }
  dateTime: { type: string, format: date-time, examples: ["2026-01-31T09:30:00Z", "2026-01-31"] }
  time: { type: string, format: time, examples: ["09:30:00Z", "09:30"] }
  duration: { type: string, format: duration, examples: ["P1DT2H", "P1H"] }
  uuid: { type: string, format: uuid, examples: ["3e1f0c52-8b7d-4a69-b1c4-6d2e9f70a835", "3e1f0c52"] }
  email: { type: string, format: email, examples: ["a@example.com", "å@example.com"] }
  idnEmail: { type: string, format: idn-email, examples: ["å@é.example", "å.example"] }
  hostname: { type: string, format: hostname, examples: ["xn--ll-0ea.example", "xn--al-0ea.example"] }
  idnHostname: { type: string, format: idn-hostname, examples: ["l·l.example", "☃.example"] }
  ipv4: { type: string, format: ipv4, examples: ["192.0.2.1", "192.0.2"] }
  ipv6: { type: string, format: ipv6, examples: ["2001:db8::1", "2001:db8::1::2"] }
  uri: { type: string, format: uri, examples: ["urn:a", "a"] }
  uriReference: { type: string, format: uri-reference, examples: ["../a", "a b"] }
  uriTemplate: { type: string, format: uri-template, examples: ["/{a}", "/{a"] }
  iri: { type: string, format: iri, examples: ["urn:å", "å"] }
  iriReference: { type: string, format: iri-reference, examples: ["../å", "å b"] }
  jsonPointer: { type: string, format: json-pointer, examples: ["/a", "a"] }
  relativeJsonPointer: { type: string, format: relative-json-pointer, examples: ["1/a", "/a"] }
  regex: { type: string, format: regex, examples: ["\\p{L}", "("] }
