# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Skorpekh Lord:
    faction: Necrons
    points: 90
    keywords: [character, destroyer cult, infantry, necrons, skorpekh lord]
    toughness: 7
    save: 3+
    wounds: 7
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Flensing claw, Hyperphase harvester, Enmitic annihilator]
    rules:
      United In Destruction:
        leading: ['lethal hits: melee']
      Crimson Harvest:
        unit: ['D3 mortal wounds on 2-5 or D3+3 on 6: melee and charged']
    can_lead: [Skorpekh Destroyers]
weapons:
  Enmitic annihilator: {range: 18, A: 2, BS: 2+, S: 6, AP: -1, D: 1, abilities: [rapid fire 2]}
  Flensing claw: {range: melee, A: 8, WS: 2+, S: 6, AP: -1, D: 1}
  Hyperphase harvester: {range: melee, A: 4, WS: 2+, S: 10, AP: -3, D: 3}
pack:
  faction_keywords: [Necrons]
  digests: {United In Destruction: d337e4f01d, Crimson Harvest: fcc4b25c7f, (models): c81e5eafb9, (options): fa7d3acc68, (attachments): cab3fa7205}
