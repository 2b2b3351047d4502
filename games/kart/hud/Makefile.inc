KART_HUD = games/kart/hud/hud.c
