# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
pack:
  name: Path of the Outcast
  points: 1
  enhancements:
    Assassins' Eye:
      points: 15
      for: rangers/shroud runners
      upgrade: true
      up_to: 3
      rules:
        Assassins' Eye: ['+1 ap: ranged and character']
    Camouflaged Snipers: {points: 10, for: asuryani and rangers, upgrade: true, up_to: 3}
