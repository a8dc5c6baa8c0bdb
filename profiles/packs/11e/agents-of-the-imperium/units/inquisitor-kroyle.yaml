# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Inquisitor Kroyle:
    faction: Agents of the Imperium
    points: 100
    keywords: [agents of the imperium, character, epic hero, grenades, imperium, inquisitor, inquisitor kroyle, kroyle, mounted, ordo xenos]
    toughness: 4
    save: 3+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Jindarii tox‑cycler, Stubcarbine, Butcher blade, Garralisk’s claws and teeth]
    rules:
      Lone Operative: [lone operative]
      On My Signal, Fire!:
        friendly: ['reroll hits: ranged and own agents of the imperium/own imperium and own agents of the imperium/own infantry and own agents of the imperium/own battleline and if the target is marked']
      Tox-cycler (One hit): ['+2 strength: weapon jindarii tox-cycler and if it has hit in one earlier phase', '+2 damage: weapon jindarii tox-cycler and if it has hit in one earlier phase']
      Tox-cycler (Two hits): ['+4 strength: weapon jindarii tox-cycler and if it has hit in two earlier phases', '+4 damage: weapon jindarii tox-cycler and if it has hit in two earlier phases']
weapons:
  Butcher blade: {range: melee, A: 5, WS: 3+, S: 4, AP: -2, D: 1}
  Garralisk’s claws and teeth: {range: melee, A: 4, WS: 4+, S: 5, AP: -1, D: 1, abilities: [extra attacks]}
  Jindarii tox‑cycler: {range: 36, A: 1, BS: 2+, S: 6, AP: -2, D: 2, abilities: [anti-monster 2+, heavy, precision]}
  Stubcarbine: {range: 12, A: 2, BS: 2+, S: 5, AP: -2, D: 2, abilities: [pistol]}
pack:
  faction_keywords: [Agents of the Imperium]
  digests: {'On My Signal, Fire!': 9b9e52f011, Tox‑cycler: 03d86e1732, (models): 05f476406d, (options): 7ee43ab6f8}
