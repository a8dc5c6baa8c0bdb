# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ogryn Squad:
    faction: Astra Militarum
    points: 60
    keywords: [astra militarum, grenades, imperium, infantry, ogryn, ogryn squad]
    toughness: 6
    save: 5+
    wounds: 3
    leadership: 7+
    models:
    - name: Ogryn
      count: 2
      weapons: [Ripper gun]
    - name: Ogryn Bone ’ead
      weapons: [Ripper gun]
    rules:
      Feel No Pain 6+:
        bearer: [feel no pain 6+]
      Point-blank Barrage: ['+1 ap: ranged and if the target is the closest']
    sizes:
    - {models: [2, 1], points: 60}
    - {models: [5, 1], points: 130}
weapons:
  Ripper gun:
    modes:
      ranged: {range: 18, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [rapid fire 3]}
      melee: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: 1}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  digests: {Point-blank Barrage: 1780cf0858, (models): 1363deb52c, (options): d91b955915}
