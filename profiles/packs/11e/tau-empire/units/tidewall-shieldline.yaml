# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tidewall Shieldline:
    faction: T’au Empire
    points: 85
    keywords: [fly, fortification, frame, t'au empire, tidewall shieldline, transport, vehicle]
    toughness: 8
    save: 3+
    wounds: 10
    leadership: 7+
    abilities: [invulnerable 5+]
    rules:
      Firing Deck 20:
        bearer: [firing deck 20]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Fortification:
        enemy: ['-1 to be hit: ranged and non-weapon with pistol and if it is in combat only with fortifications']
      Tidewall Cover:
        friendly: ['in cover: ranged and if it is screened']
    options:
    - with:
      - {rules: {Tidewall Defence Platform: {source: wargear, bearer: [wounds 15]}}, points: 20}
pack:
  faction_keywords: [T’au Empire]
  without: [For the Greater Good]
  wargear:
    Tidewall Defence Platform: {rules: {Tidewall Defence Platform: {bearer: [wounds 15]}}}
  digests: {Fortification: 389c760a5b, Tidewall Cover: 939d454e25, Tidewall Defence Platform: 8df07e589d, (models): 573e880d1d, (options): d9bb57e358}
