# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Lord Kakophonist:
    faction: Emperor’s Children
    points: 70
    keywords: [chaos, character, emperor's children, grenades, infantry, lord kakophonist, slaanesh]
    toughness: 6
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Screamer pistol, Power sword]
    rules:
      Obsessive Annunciation:
        leading: ['sustained hits 1: ranged']
      Doom Siren:
        unit: ['3x 1 mortal wound on 4+ after a hit: ranged and infantry and non-overwatch']
    options:
    - replace: [Power sword]
      with:
      - [Screamer pistol, Close combat weapon]
    can_lead: [Chaos Terminators, Noise Marines]
weapons:
  Close combat weapon: {range: melee, A: 6, WS: 2+, S: 5, AP: 0, D: 1}
  Power sword: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 1}
  Screamer pistol: {range: 12, A: 3, BS: 2+, S: 5, AP: -1, D: 2, abilities: [ignores cover, pistol]}
pack:
  faction_keywords: [Emperor’s Children]
  digests: {Obsessive Annunciation: 2032e4dbf5, Doom Siren: 7b50bb234c, (models): a1cf56ef5b, (options): 2a2ee02f44, (attachments): ba7db315f2}
