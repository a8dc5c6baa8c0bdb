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
  digests: {Far-reaching Doom: 2582b54981, Eldritch Suppression: 0e88f780ed, Casting Back the Veil: 7fea170c80, Nomads of the Hidden Way: 8093abd367, Camouflaged Snipers: '6092506832', Assassins' Eye: 945b5a905c}
