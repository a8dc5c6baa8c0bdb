# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Navigator:
    faction: Agents of the Imperium
    points: 60
    keywords: [agents of the imperium, character, imperium, infantry, navigator, psyker, voidfarers]
    toughness: 3
    save: 5+
    wounds: 3
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Laspistol, Force‐orb cane]
    rules:
      Third Eye:
        unit: ['3 psychic mortal wounds: ranged and within 12 and non-indirect and if the enemy fails its test']
    can_lead: [Imperial Navy Breachers, Voidsmen-at-Arms]
weapons:
  Force‐orb cane: {range: melee, A: 3, WS: 4+, S: 6, AP: -1, D: D3, abilities: [psychic]}
  Laspistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Agents of the Imperium]
  surcharges: {as_ally: [15]}
  digests: {Gaze into the Empyrean: 56b44bc5b7, Third Eye: 7181fcc433, (models): 306385f6bf, (options): 1fcf855402, (attachments): ff02d823ed}
