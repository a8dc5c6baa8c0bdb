# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Vulkan He’stan:
    faction: Salamanders
    points: 105
    keywords: [adeptus astartes, character, epic hero, explosives, imperium, infantry, salamanders, tacticus, vulkan he'stan]
    toughness: 5
    save: 2+
    wounds: 5
    leadership: 6+
    models:
    - name: Vulkan He'stan
      abilities: [invulnerable 4+]
      weapons: [Bolt Pistol, Gauntlet of the Forge, Spear of Vulkan]
    rules:
      Feel No Pain 6+: [feel no pain 6+]
      Seeker of the Unfound: ['feel no pain 4+: if it is on the chosen objective']
      Forgefather:
        unit: ['+2 strength: ranged and non-overwatch and weapon with melta/weapon with torrent']
        friendly: ['+2 strength: ranged and weapon with melta/weapon with torrent and own unit adeptus astartes and non-own unit vulkan he''stan and if the target is marked']
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Company Heroes, Eradicator Squad with Melta Rifles, Infernus Squad]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Gauntlet of the Forge: {range: 12, A: D6+3, S: 6, AP: -1, D: 1, abilities: [pistol, torrent]}
  Spear of Vulkan: {range: melee, A: 6, WS: 2+, S: 7, AP: -2, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, Salamanders]
