# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
pack:
  name: Cavalcade of Chaos
  points: 1
  enhancements:
    Apocalyptic Steeds: {points: 10, for: legiones daemonica and mounted, upgrade: true, up_to: 3}
    Soul-shattering Charge: {points: 10, for: legiones daemonica and mounted, upgrade: true, up_to: 3}
  digests: {Unholy Avalanche: 9cf4b921ff, From Beyond the Veil: 4deef28158, Inescapable Manifestations: af2b755818, Warp-riders: bd23571aaa, Apocalyptic Steeds: 0e71779a37, Soul-shattering Charge: 27e0ae602f}
