# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Field Ordnance Battery:
    faction: Astra Militarum
    points: 110
    keywords: [artillery, astra militarum, field ordnance battery, grenades, imperium, infantry, regiment]
    toughness: 5
    save: 4+
    wounds: 6
    leadership: 7+
    models:
    - name: Ordnance Team
      count: 2
      weapons: [Lasgun, Laspistol, Battery close combat weapons, Malleus rocket launcher]
    rules:
      Rearm, Reload, Fire: ['sustained hits 1: weapon with heavy and stationary and if it has an order']
    options:
    - replace: [Malleus rocket launcher]
      with:
      - [Bombast field gun]
      - [Heavy lascannon]
weapons:
  Battery close combat weapons: {range: melee, A: 3, WS: 4+, S: 3, AP: 0, D: 1}
  Bombast field gun: {range: 48, A: D6, BS: 5+, S: 7, AP: -1, D: 2, abilities: [blast, heavy, indirect fire]}
  Heavy lascannon: {range: 48, A: 2, BS: 5+, S: 14, AP: -3, D: D6+1, abilities: [heavy]}
  Lasgun: {range: 24, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [rapid fire 1]}
  Laspistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Malleus rocket launcher: {range: 48, A: D6+6, BS: 5+, S: 6, AP: -1, D: 1, abilities: [blast, heavy]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  digests: {'Rearm, Reload, Fire': 35f5a0b89a, (models): 67de1e7aec, (options): 0a3d12aeee}
