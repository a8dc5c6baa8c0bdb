# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ghazghkull Thraka:
    faction: Orks
    points: 235
    keywords: [character, epic hero, ghazghkull thraka, ghazgkull thraka, infantry, orks, warboss]
    toughness: 6
    models:
    - name: Makari
      wounds: 1
      leadership: 8+
      abilities: [invulnerable 4+]
      weapons: [Makari’s stabba]
    - name: Ghazghkull Thraka
      save: 2+
      wounds: 10
      leadership: 6+
      abilities: [invulnerable 4+]
      weapons: [Mork’s Roar, Gork’s Klaw]
    rules:
      Prophet of Da Great Waaagh!:
        leading: ['+1 to hit: melee', '+1 to wound: melee', 'successful hits critical on 5+: melee and own unit waaagh', 'successful hits critical on 5+: melee and if the waaagh is on']
      Ghazghkull’s Waaagh! Banner:
        unit: ['lethal hits: melee and own unit orks and own unit waaagh', 'lethal hits: melee and own unit orks and if the waaagh is on']
        friendly: ['lethal hits: melee and own unit orks and if the waaagh is on']
    can_lead: [Boyz, Meganobz, Nobz, Breaka Boyz]
weapons:
  Gork’s Klaw:
    modes:
      sweep: {range: melee, A: 12, WS: 2+, S: 8, AP: -2, D: 2}
      strike: {range: melee, A: 6, WS: 2+, S: 14, AP: -3, D: 4}
  Makari’s stabba: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1, abilities: [devastating wounds]}
  Mork’s Roar: {range: 36, A: 12, BS: 5+, S: 5, AP: 0, D: 1, abilities: [rapid fire 4]}
pack:
  faction_keywords: [Orks]
  digests: {Prophet of Da Great Waaagh!: b8738b68ae, Ghazghkull’s Waaagh! Banner: 8b64fb4d1d, Supreme Commander: 962ad174b9, (models): 64deab1227, (options): fdeb5d4bf8, (attachments): 3481cd61d4}
