# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Battlewagon:
    faction: Orks
    points: 160
    keywords: [battlewagon, orks, transport, vehicle]
    toughness: 10
    save: 3+
    wounds: 16
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Tracks and wheels]
    rules:
      Firing Deck 11:
        bearer: ['firing deck 11: non-carries ''ard case']
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Ramshackle but Rugged:
        bearer: [-1 ap taken]
      Damaged:
        bearer: [damaged 5]
    options:
    - with:
      - {rules: {’Ard Case: {source: wargear, bearer: [+2 toughness]}}}
      - [Grabbin’ klaw]
      - [Wreckin’ ball]
      - {weapons: [Grabbin’ klaw], rules: {’Ard Case: {source: wargear, bearer: [+2 toughness]}}}
      - {weapons: [Wreckin’ ball], rules: {’Ard Case: {source: wargear, bearer: [+2 toughness]}}}
      - [Grabbin’ klaw, Wreckin’ ball]
      - {weapons: [Grabbin’ klaw, Wreckin’ ball], rules: {’Ard Case: {source: wargear, bearer: [+2 toughness]}}}
    - replace: [Tracks and wheels]
      with:
      - [Deff rolla]
    - with:
      - [Big shoota]
    - with:
      - [Big shoota]
    - with:
      - [Big shoota]
    - with:
      - [Big shoota]
    - with:
      - [Lobba]
    - with:
      - [Kannon]
      - [Killkannon]
      - [Zzap gun]
weapons:
  Big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: [rapid fire 2]}
  Deff rolla: {range: melee, A: 6, WS: 3+, S: 9, AP: -1, D: 2}
  Grabbin’ klaw: {range: melee, A: 2, WS: 3+, S: 8, AP: -2, D: 2, abilities: [extra attacks]}
  Kannon:
    modes:
      shell: {range: 36, A: 1, BS: 5+, S: 10, AP: -2, D: D6}
      frag: {range: 36, A: D6+3, BS: 5+, S: 6, AP: 0, D: 1, abilities: [blast]}
  Killkannon: {range: 24, A: D6+1, BS: 5+, S: 9, AP: -2, D: 2}
  Lobba: {range: 48, A: D6, BS: 5+, S: 5, AP: 0, D: 1, abilities: [indirect fire, blast]}
  Tracks and wheels: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Wreckin’ ball: {range: melee, A: 1, WS: 4+, S: 10, AP: 0, D: D6, abilities: [extra attacks]}
  Zzap gun: {range: 36, A: 1, BS: 5+, S: D6+6, AP: -3, D: 5, abilities: [anti-vehicle 4+]}
pack:
  faction_keywords: [Orks]
  wargear:
    ’Ard Case: {rules: {’Ard Case: {bearer: [+2 toughness]}}}
  digests: {Ramshackle but Rugged: 7c24127ba9, ’Ard Case: b1e461e32f, Damaged: bd4c4f4b01, (models): 4e5a57b5cb, (options): c988793d37}
