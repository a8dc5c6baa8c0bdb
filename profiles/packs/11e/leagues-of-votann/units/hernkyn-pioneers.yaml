# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Hernkyn Pioneers:
    faction: Leagues of Votann
    points: 85
    keywords: [fly, grenades, hernkyn, hernkyn pioneers, leagues of votann, mounted, pioneers]
    toughness: 6
    save: 4+
    wounds: 3
    leadership: 7+
    models:
    - name: Hernkyn Pioneer
      count: 3
      weapons: [Bolt revolver, Bolt shotgun, Magna-coil autocannon, Plasma knife]
    sizes:
    - {models: [3], points: 85}
    - {models: [6], points: 170}
    options:
    - with:
      - {rules: {Rollbar Searchlight: {source: wargear, unit: ['ignore hit roll modifiers: ranged']}}}
      - {rules: {Panspectral Scanner: {source: wargear, unit: ['reroll hits of 1: ranged']}}}
      - [HYLas rotary cannon]
      - [Ion beamer]
      limits:
      - {of: [Rollbar Searchlight], up_to: 1}
      - {of: [Panspectral Scanner], up_to: 1}
      - {of: [HYLas rotary cannon, Ion beamer], up_to: 1, per: 3}
      - {of: [HYLas rotary cannon], up_to: 1, per: 3}
      - {of: [Ion beamer], up_to: 1, per: 3}
weapons:
  Bolt revolver: {range: 12, A: 1, BS: 4+, S: 5, AP: 0, D: 1, abilities: [pistol]}
  Bolt shotgun: {range: 18, A: 2, BS: 4+, S: 5, AP: 0, D: 1, abilities: [assault]}
  HYLas rotary cannon: {range: 24, A: 6, BS: 4+, S: 6, AP: -1, D: 1, abilities: [sustained hits 1]}
  Ion beamer: {range: 18, A: D3+1, BS: 4+, S: 8, AP: -2, D: 1, abilities: [blast]}
  Magna-coil autocannon: {range: 24, A: 3, BS: 4+, S: 7, AP: -1, D: 2}
  Plasma knife: {range: melee, A: 2, WS: 4+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Leagues of Votann]
  wargear:
    Multiwave Comms Array: {}
    Rollbar Searchlight: {rules: {Rollbar Searchlight: ['ignore hit roll modifiers: ranged']}}
    Panspectral Scanner: {rules: {Panspectral Scanner: ['reroll hits of 1: ranged']}}
  surcharges: {from_copy: 3, later: 10}
  digests: {Outflanking Mag-Riders: 6ff86b9790, Rollbar Searchlight: b107535445, Panspectral Scanner: 2764ab56e8, Multiwave Comms Array: b433b1fabe, (models): 5761b86437, (options): 3c40b2b068}
