# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Cthonian Beserks:
    faction: Leagues of Votann
    points: 90
    keywords: [beserks, cthonian, cthonian beserks, infantry, leagues of votann]
    toughness: 6
    save: 5+
    wounds: 1
    leadership: 7+
    models:
    - name: Cthonian Beserk
      count: 5
      weapons: [Heavy plasma axe]
    rules:
      Feel No Pain 4+:
        bearer: [feel no pain 4+]
      Cyberstimms: [fight on death 4+, 'fight on death 3+: own unit fortify takeover', 'fight on death 3+: if fortify takeover is on']
    sizes:
    - {models: [5], points: 90}
    - {models: [10], points: 180}
    options:
    - with:
      - [Mole grenade launcher]
      per: 5
    - replace: [Heavy plasma axe]
      with:
      - [Twin concussion gauntlet]
      per: 5
      limits:
      - {of: [Twin concussion gauntlet], up_to: 1, per: 5}
    - replace: [Heavy plasma axe]
      with:
      - [Concussion maul]
      all: true
    - replace: [Concussion maul]
      with:
      - [Twin concussion gauntlet]
      per: 5
      limits:
      - {of: [Twin concussion gauntlet], up_to: 1, per: 5}
weapons:
  Concussion maul: {range: melee, A: 3, WS: 4+, S: 5, AP: -2, D: 3, abilities: [anti-monster 3+, anti-vehicle 3+]}
  Heavy plasma axe: {range: melee, A: 3, WS: 4+, S: 7, AP: -2, D: 3}
  Mole grenade launcher: {range: 18, A: D6, BS: 5+, S: 5, AP: -1, D: 1, abilities: [blast, indirect fire]}
  Twin concussion gauntlet: {range: melee, A: 4, WS: 4+, S: 9, AP: -2, D: 2, abilities: [twin-linked]}
pack:
  faction_keywords: [Leagues of Votann]
  digests: {Cyberstimms: 44f8120fde, Subterranean Explosives: 9ed8f1009b, (models): b8aa8fd013, (options): 538347c6f3}
