# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Reductus Saboteur:
    faction: Genestealer Cults
    points: 70
    keywords: [character, genestealer cults, great devourer, grenades, infantry, reductus saboteur]
    toughness: 3
    save: 5+
    wounds: 3
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Close combat weapon, Demolition charges, Remote explosives, Autopistol]
    rules:
      Lone Operative: [lone operative]
      Stealth: [stealth]
      Planted Explosives:
        unit: ['D3+3 mortal wounds on 2+: within 8 and if used']
weapons:
  Autopistol: {range: 12, A: 1, BS: 3+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
  Demolition charges: {range: 8, A: D6, BS: 3+, S: 9, AP: -2, D: 2, abilities: [assault, blast, one shot]}
  Remote explosives: {range: 24, A: D6+3, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast, indirect fire]}
pack:
  faction_keywords: [Genestealer Cults]
  without: [Cult Ambush]
  surcharges: {from_copy: 3, later: 10}
  digests: {Primed and Ready: 6763ecdc83, Planted Explosives: 11504b50bb, (models): d4fae2fd4e, (options): 81e212ffae}
