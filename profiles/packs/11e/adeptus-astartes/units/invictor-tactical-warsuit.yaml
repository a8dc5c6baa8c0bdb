# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Invictor Tactical Warsuit:
    faction: Adeptus Astartes
    points: 135
    keywords: [adeptus astartes, imperium, invictor tactical warsuit, phobos, vehicle, walker]
    toughness: 9
    save: 3+
    wounds: 12
    leadership: 6+
    weapons: [Fragstorm Grenade Launcher, Heavy bolter, Incendium cannon, Invictor fist, Ironhail Heavy Stubbers]
    rules:
      Damaged:
        bearer: [damaged 4]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Forward Assault Warsuit: ['reroll wounds of 1: if the target is marked']
    options:
    - replace: [Incendium cannon]
      with:
      - [Twin ironhail autocannon]
weapons:
  Fragstorm Grenade Launcher: {range: 18, A: 3, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 1]}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1]}
  Incendium cannon: {range: 12, A: 4, S: 6, AP: -1, D: 2, abilities: [blast 2, torrent]}
  Invictor fist: {range: melee, A: 5, WS: 3+, S: 12, AP: -2, D: 3}
  Ironhail Heavy Stubbers: {range: 36, A: 6, BS: 3+, S: 4, AP: -1, D: 1, abilities: [rapid fire 6]}
  Twin ironhail autocannon: {range: 48, A: 4, BS: 3+, S: 9, AP: -1, D: 3, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  surcharges: {from_copy: 3, later: 15}
