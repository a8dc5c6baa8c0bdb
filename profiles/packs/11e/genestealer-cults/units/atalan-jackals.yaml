# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Atalan Jackals:
    faction: Genestealer Cults
    points: 85
    keywords: [atalan jackals, genestealer cults, great devourer, grenades, mounted]
    toughness: 4
    save: 5+
    leadership: 7+
    models:
    - name: Atalan Jackal
      count: 4
      wounds: 2
      weapons: [Atalan small arms, Close combat weapon]
    - name: Atalan Wolfquad
      wounds: 4
      weapons: [Atalan small arms, Heavy stubber, Close combat weapon]
    rules:
      Stealth:
        bearer: [stealth]
      Demolition Run: ['1 mortal wound on 4+ per model up to 6: own atalan jackals and within 6 and if used']
    sizes:
    - {models: [4, 1], points: 85}
    - {models: [8, 1], points: 150}
    - {models: [8, 2], points: 150}
    options:
    - model: [Atalan Wolfquad]
      replace: [Heavy stubber]
      with:
      - [Atalan incinerator]
      - [Mining laser]
    - model: [Atalan Jackal]
      replace: [Atalan small arms]
      with:
      - [Grenade launcher]
      per: 5
    - model: [Atalan Jackal]
      replace: [Close combat weapon]
      with:
      - [Atalan power weapon]
      up_to: 2
      per: 5
weapons:
  Atalan incinerator: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Atalan power weapon: {range: melee, A: 2, WS: 4+, S: 4, AP: -2, D: 1}
  Atalan small arms: {range: 12, A: 2, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 2, WS: 4+, S: 3, AP: 0, D: 1}
  Grenade launcher:
    modes:
      krak: {range: 24, A: 1, BS: 4+, S: 9, AP: -2, D: D3}
      frag: {range: 24, A: D3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Heavy stubber: {range: 36, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [assault, rapid fire 3]}
  Mining laser: {range: 24, A: 1, BS: 4+, S: 12, AP: -3, D: D6+1}
pack:
  faction_keywords: [Genestealer Cults]
  surcharges: {from_copy: 3, later: 10}
  digests: {Outrider Gangs: aa420c2936, Demolition Run: 6474d650cc, (models): 1aed066415, (options): ad14e6bec4}
