# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Darkest Artifice: ['-1 to be wounded: stronger and own unit cronos/own unit talos']
  Salting the Wound:
    source: stratagem
    cp: 1
    for: cronos/talos
    unit: ['devastating wounds: melee and if the target is battle-shocked']
pack:
  name: Tools of Torment
  points: 1
  enhancements:
    Elixir of the Corpse Courts:
      points: 15
      for: cronos/talos
      upgrade: true
      up_to: 3
      rules:
        Elixir of the Corpse Courts: [invulnerable 5+]
    Gnarlskin Experimentor:
      points: 20
      for: haemonculus
      rules:
        Gnarlskin Experimentor: ['-1 to be wounded: stronger']
  digests: {Darkest Artifice: 62f76f0d82, Urgent Metamorphosis: 10f9b1fa4a, Salting the Wound: 3a6a34f864, Dividends of Agony: 803df33d70, Elixir of the Corpse Courts: a05b41341c, Gnarlskin Experimentor: a9bed1aa09}
