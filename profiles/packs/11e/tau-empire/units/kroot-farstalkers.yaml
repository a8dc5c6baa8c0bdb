# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Kroot Farstalkers:
    faction: T’au Empire
    points: 75
    keywords: [farstalkers, grenades, infantry, kroot, kroot farstalkers, t'au empire]
    toughness: 3
    save: 6+
    wounds: 1
    leadership: 7+
    models:
    - name: Kroot Farstalker
      count: 9
      weapons: [Farstalker firearm, Close combat weapon, Kroot pistol]
    - name: Kroot Hound
      count: 2
      weapons: [Ripping fangs]
    - name: Kroot Kill-broker
      weapons: [Farstalker firearm, Kroot pistol, Ritual blade]
    rules:
      Stealth:
        bearer: [stealth]
      Bounty Hunters: ['lethal hits: if the target is marked', 'precision: if the target is marked']
    options:
    - model: [Kroot Farstalker]
      with:
      - {rules: {Pech'ra: {source: wargear, unit: ['ignores cover: ranged']}}}
      limits:
      - {of: [Pech'ra], up_to: 1}
    - model: [Kroot Farstalker]
      replace: [Farstalker firearm]
      with:
      - [Dvorgite skinner]
      - [Londaxi tribalest]
      up_to: 1
      limits:
      - {of: [Dvorgite skinner, Londaxi tribalest], up_to: 1}
    - model: [Kroot Kill-broker]
      replace: [Farstalker firearm]
      with:
      - [T’au-tech rifle]
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 4, AP: 0, D: 1}
  Dvorgite skinner: {range: 12, A: D6, S: 4, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Farstalker firearm: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1]}
  Kroot pistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Londaxi tribalest: {range: 18, A: 3, BS: 5+, S: 7, AP: -1, D: 1, abilities: [anti-vehicle 4+, devastating wounds, heavy]}
  Ripping fangs: {range: melee, A: 3, WS: 3+, S: 3, AP: 0, D: 1}
  Ritual blade: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  T’au-tech rifle: {range: 30, A: 1, BS: 4+, S: 5, AP: 0, D: 1, abilities: [rapid fire 1]}
pack:
  faction_keywords: [T’au Empire]
  without: [For the Greater Good]
  wargear:
    Pech'ra: {rules: {Pech'ra: ['ignores cover: ranged']}}
  surcharges: {from_copy: 3, later: 10}
  digests: {Bounty Hunters: 50ef915534, Pech’ra: 32f7325188, (models): 7c3f5b1e81, (options): aa9236fed0}
