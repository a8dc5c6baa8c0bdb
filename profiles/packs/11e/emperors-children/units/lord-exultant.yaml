# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Lord Exultant:
    faction: Emperor’s Children
    points: 95
    keywords: [chaos, character, emperor's children, grenades, infantry, lord exultant, slaanesh]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt Pistol, Plasma pistol, Phoenix power spear, Close combat weapon]
    rules:
      Perfectionists:
        leading: [lethal hits]
      Euphoric Strikes: ['+3 attacks: melee and if used', '+1 ap: melee and if used']
    options:
    - replace: [Plasma pistol]
      with:
      - [Power fist]
      - [Rapture lash]
    - replace: [Phoenix power spear]
      with:
      - [Screamer pistol]
      - [Master-crafted power sword]
    can_lead: [Infractors, Tormentors]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 6, WS: 2+, S: 5, AP: 0, D: 1}
  Master-crafted power sword: {range: melee, A: 5, WS: 2+, S: 5, AP: -2, D: 2, abilities: [precision]}
  Phoenix power spear: {range: melee, A: 5, WS: 2+, S: 7, AP: -2, D: 2, abilities: [lance]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 2}
  Rapture lash: {range: melee, A: 4, WS: 2+, S: 4, AP: -1, D: 1, abilities: [extra attacks]}
  Screamer pistol: {range: 12, A: 3, BS: 2+, S: 5, AP: -1, D: 2, abilities: [ignores cover, pistol]}
pack:
  faction_keywords: [Emperor’s Children]
  surcharges: {from_copy: 3, later: 10}
  digests: {Perfectionists: 9cd90a9e93, Euphoric Strikes: ce420544eb, Lord of the Host: ad003c6fb1, (models): a343f3eeae, (options): b9ba04f7c0, (attachments): 117c25db5e}
