KART_PICTURE = games/kart/picture/picture.c
