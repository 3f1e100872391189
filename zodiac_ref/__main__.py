import sys

from zodiac_ref.cli import main

sys.exit(main())
