# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Spoilpox Scrivener:
    faction: Chaos Daemons
    points: 60
    keywords: [chaos, character, daemon, infantry, legiones daemonica, nurgle, shadow legion, spoilpox scrivener]
    toughness: 5
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Disgusting sneezes, Plaguesword and distended maw]
    rules:
      Keep Counting!:
        leading: ['sustained hits 1: melee']
    can_lead: [Plaguebearers]
weapons:
  Disgusting sneezes: {range: 6, A: D6, S: 3, AP: 0, D: 1, abilities: [pistol, torrent]}
  Plaguesword and distended maw: {range: melee, A: 6, WS: 3+, S: 5, AP: -1, D: 1, abilities: [lethal hits]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Keep Counting!: 1bd217a390, Meet Your Quota!: c178424df2, (models): ce1dd4761f, (options): 0b68f4ff90, (attachments): 23a64d484d}
