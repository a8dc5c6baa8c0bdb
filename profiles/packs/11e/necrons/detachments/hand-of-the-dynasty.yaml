# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Hypermotility Protocols: ['assault: ranged and own unit immortals/own unit necron warriors']
pack:
  name: Hand of the Dynasty
  points: 1
  tags: [dynasty]
  enhancements:
    Tools of Dominion:
      points: 15
      for: immortals
      upgrade: true
      up_to: 3
      rules:
        Tools of Dominion: ['rapid fire 1: ranged']
    Enlivened Sentinels: {points: 20, for: necron warriors and necrons, upgrade: true, up_to: 3}
  digests: {Hypermotility Protocols: 0af1b7e89e, Nanosaturation: aa52c962f3, Dominance Protocols: 6cea92c1b6, Will of the Conqueror: a29567df04, Tools of Dominion: 4cc3b8723a, Enlivened Sentinels: d315e3c0f2}
