# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Knight Despoiler:
    faction: Chaos Knights
    points: 360
    keywords: [abhorrent, chaos, chaos knights, character, knight despoiler, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 26
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Warpstrike claw, Daemonbreath meltagun, Reaper chainsword, Titanic feet]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Seething Hatred:
        unit: [reroll one hit or wound]
      Damaged: [damaged 9]
    options:
    - with:
      - [Havoc missile pod]
      - [Hellstorm autocannons]
      - [Ruinspear rocket pod]
    - replace: [Reaper chainsword]
      with:
      - [Daemonbreath thermal cannon]
      - {weapons: [Diabolus heavy stubber, Despoiler battle cannon], points: 10}
      - {weapons: [Heavy darkflamer, Despoiler gatling cannon], points: 25}
    - replace: [Warpstrike claw]
      with:
      - {weapons: [Despoiler battle cannon, Diabolus heavy stubber], points: 10}
      - [Daemonbreath thermal cannon]
      - {weapons: [Heavy darkflamer, Despoiler gatling cannon], points: 25}
    - replace: [Daemonbreath meltagun]
      with:
      - [Diabolus heavy stubber]
weapons:
  Daemonbreath meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Daemonbreath thermal cannon: {range: 24, A: 2D3, BS: 3+, S: 12, AP: -4, D: D6, abilities: [blast, melta 6]}
  Despoiler battle cannon: {range: 72, A: D6+3, BS: 3+, S: 10, AP: -1, D: 3, abilities: [blast, rapid fire D6+3]}
  Despoiler gatling cannon: {range: 36, A: 18, BS: 3+, S: 6, AP: -2, D: 2}
  Diabolus heavy stubber: {range: 36, A: 3, BS: 3+, S: 5, AP: 0, D: 1, abilities: [rapid fire 3]}
  Havoc missile pod: {range: 48, A: D6+1, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast, indirect fire]}
  Heavy darkflamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Hellstorm autocannons: {range: 48, A: 3, BS: 3+, S: 7, AP: -1, D: 2, abilities: [anti-fly 2+, twin-linked]}
  Reaper chainsword:
    modes:
      sweep: {range: melee, A: 12, WS: 3+, S: 9, AP: -3, D: 2}
      strike: {range: melee, A: 4, WS: 3+, S: 14, AP: -4, D: 6}
  Ruinspear rocket pod: {range: 48, A: 3, BS: 3+, S: 8, AP: -2, D: D6}
  Titanic feet: {range: melee, A: 4, WS: 4+, S: 8, AP: -1, D: 2}
  Warpstrike claw:
    modes:
      sweep: {range: melee, A: 8, WS: 3+, S: 10, AP: -2, D: 3}
      strike: {range: melee, A: 4, WS: 3+, S: 20, AP: -3, D: 8}
pack:
  faction_keywords: [Chaos Knights]
  surcharges: {from_copy: 2, later: 30}
  digests: {Dread Dominion: 860eb52c31, Seething Hatred: 2beb4cf3da, Damaged: 3b0c0c5ddf, (models): 58144fc2bc, (options): 36171bde02}
