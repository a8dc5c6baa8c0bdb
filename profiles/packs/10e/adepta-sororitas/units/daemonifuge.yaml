# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Daemonifuge:
    faction: Adepta Sororitas
    points: 85
    keywords: [adepta sororitas, character, daemonifuge, epic hero, grenades, imperium, infantry]
    toughness: 3
    leadership: 7+
    models:
    - name: Ephrael Stern
      save: 3+
      wounds: 5
      abilities: [invulnerable 4+]
      weapons: [Bolt pistol, Sanctity]
    - name: Kyganil of the Bloody Tears
      save: 6+
      wounds: 3
      abilities: [invulnerable 4+]
      weapons: [The Outcast’s Weapons]
    rules:
      Lone Operative: [lone operative]
      Fights First: [fights first]
      Holy Judgement:
        unit: ['3 mortal wounds: ranged and within 12 and non-indirect and if the enemy fails its test']
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Sanctity: {range: melee, A: 4, WS: 2+, S: 6, AP: -2, D: 2, abilities: [anti-chaos 2+, precision]}
  The Outcast’s Weapons: {range: melee, A: 6, WS: 2+, S: 4, AP: -2, D: 1, abilities: [precision]}
pack:
  faction_keywords: [Adepta Sororitas]
  digests: {Holy Judgement: cd52639dd6, Mysterious Saviours: df50e8e0cc, (models): 4ee4d66fe1, (options): 577b5fc7fa}
