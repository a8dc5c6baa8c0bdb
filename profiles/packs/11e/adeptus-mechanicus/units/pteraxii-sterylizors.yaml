# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Pteraxii Sterylizors:
    faction: Adeptus Mechanicus
    points: 75
    keywords: [adeptus mechanicus, fly, imperium, infantry, jump pack, pteraxii, pteraxii sterylizors, skitarii, sterylizors]
    toughness: 4
    save: 4+
    wounds: 2
    leadership: 7+
    models:
    - name: Pteraxii Sterylizor
      count: 4
      abilities: [invulnerable 5+]
      weapons: [Phosphor torch, Pteraxii talons]
    - name: Pteraxii Sterylizor Alpha
      abilities: [invulnerable 5+]
      weapons: [Flechette blaster, Pteraxii talons, Taser goad]
    rules:
      Searing Conflagration: ['reroll wounds of 1: weapon phosphor torch and if the target is on an objective']
      Searing Conflagration (Near Battleline): ['reroll wounds: weapon phosphor torch and if the target is on an objective and battleline is near']
    sizes:
    - {models: [4, 1], points: 75}
    - {models: [9, 1], points: 150}
weapons:
  Flechette blaster: {range: 12, A: 5, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Phosphor torch: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Pteraxii talons: {range: melee, A: 2, WS: 4+, S: 4, AP: 0, D: 1}
  Taser goad: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1, abilities: [sustained hits 2]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  surcharges: {from_copy: 3, later: 10}
  digests: {Searing Conflagration: d7e1c89db8, (models): d3537b48ac, (options): 5fe1de1494}
