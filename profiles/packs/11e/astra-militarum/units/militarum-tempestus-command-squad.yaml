# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Militarum Tempestus Command Squad:
    faction: Astra Militarum
    points: 85
    keywords: [astra militarum, command squad, grenades, imperium, infantry, militarum tempestus, militarum tempestus command squad]
    toughness: 3
    save: 4+
    leadership: 7+
    models:
    - name: Tempestus Scion
      count: 4
      wounds: 1
      weapons: [Hot-shot lasgun, Close combat weapon]
    - name: Tempestor Prime
      wounds: 3
      keywords: [character, officer]
      weapons: [Bolt pistol, Tempestus dagger]
      rules:
        Tempestor Prime:
          unit: ['sustained hits 1: ranged']
    options:
    - model: [Tempestor Prime]
      replace: [Bolt pistol]
      with:
      - [Plasma pistol]
      - {rules: {Command rod: {source: wargear, leading: [one more mode of voice of command]}}}
    - model: [Tempestus Scion]
      replace: [Hot-shot lasgun]
      with:
      - {weapons: [Hot-shot laspistol], rules: {Medi-pack: {source: wargear, unit: [revive D3 models]}}}
      - {weapons: [Hot-shot lasgun, Hot-shot laspistol], rules: {Medi-pack: {source: wargear, unit: [revive D3 models]}}}
      up_to: 1
    - model: [Tempestus Scion]
      replace: [Hot-shot lasgun]
      with:
      - [Hot-shot laspistol]
      up_to: 1
    - model: [Tempestus Scion]
      replace: [Hot-shot lasgun]
      with:
      - [Flamer]
      - [Grenade launcher]
      - [Hot-shot volley gun]
      - [Meltagun]
      - [Plasma gun]
      limits:
      - {of: [Flamer], up_to: 1}
      - {of: [Grenade launcher], up_to: 1}
      - {of: [Hot-shot volley gun], up_to: 1}
      - {of: [Meltagun], up_to: 1}
      - {of: [Plasma gun], up_to: 1}
    can_lead: [Tempestus Scions]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 2, WS: 4+, S: 3, AP: 0, D: 1}
  Flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Grenade launcher:
    modes:
      krak: {range: 24, A: 1, BS: 3+, S: 9, AP: -2, D: D3}
      frag: {range: 24, A: D3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Hot-shot lasgun: {range: 24, A: 1, BS: 3+, S: 3, AP: -1, D: 1, abilities: [rapid fire 1]}
  Hot-shot laspistol: {range: 12, A: 1, BS: 3+, S: 3, AP: -1, D: 1, abilities: [pistol]}
  Hot-shot volley gun: {range: 30, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [rapid fire 2]}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Plasma gun:
    modes:
      standard: {range: 24, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 24, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Tempestus dagger: {range: melee, A: 4, WS: 3+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [Astra Militarum]
  wargear:
    Master vox: {}
    Medi-pack: {rules: {Medi-pack: [revive D3 models]}}
    Regimental standard: {}
    Command rod: {rules: {Command rod: {leading: [one more mode of voice of command]}}}
  surcharges: {from_copy: 3, later: 10}
  digests: {Tempestor Prime: b68cfeba66, Orders: 77f18f38a1, Master Vox: f01369baf6, Medi-pack: 3952de4b47, Command Rod: ede5fd85c6, Regimental Standard: 07894578e2, (models): 2bf2dc8c80, (options): 5f9452fd17, (attachments): af860b7d0f}
