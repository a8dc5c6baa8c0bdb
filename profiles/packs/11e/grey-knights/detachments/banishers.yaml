# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Channelled Force (Sustained hits 1): ['sustained hits 1: melee and psychic and own unit grey knights and if it passes its test']
  Channelled Force (Lethal hits): ['lethal hits: melee and psychic and own unit grey knights and if it passes its test']
  Hexwrought Reprisal:
    source: stratagem
    cp: 1
  Chaos Bane:
    source: stratagem
    cp: 1
    for: grey knights and psyker
    unit: ['anti-chaos 4+: ranged']
  Warding Chant:
    source: stratagem
    cp: 1
    for: grey knights and psyker
    unit: ['feel no pain 5+: non-attack damage 2+']
pack:
  name: Banishers
  points: 2
  enhancements:
    Sigil of the Hunt:
      points: 10
      for: grey knights
      rules:
        Sigil of the Hunt: ['reroll hits of 1: ranged and non-overwatch']
    Sixty-sixth Seal:
      points: 25
      for: grey knights
      rules:
        Sixty-sixth Seal: ['+1 ap: ranged and non-overwatch']
    Pyresoul:
      points: 20
      for: grey knights
      rules:
        Pyresoul: ['D3 psychic mortal wounds unless hidden: ranged and within 24 and non-overwatch and non-indirect']
    Ephemeral Tome: {points: 15, for: grey knights and infantry}
  digests: {Channelled Force: 3536dd1be5, Hexwrought Reprisal: 174e037cbe, Warding Chant: 46817eb6a6, Chaos Bane: e24a495d41, Celerity: 5b46951721, Circle of Sanctuary: 11157e47a6, Shadow of Anarch: 1d3cfd8c88, Sigil of the Hunt: f95055054d, Ephemeral Tome: b32c2e2953, Sixty-sixth Seal: d95514b294, Pyresoul: 77fa3026db}
