#pragma once

#include <cstdint>

#include "ui/painter.h"

namespace thetalab::ui {

enum class Icon : std::uint8_t {
  None,
  Play,
  Pause,
  Step,
  Reset,
  Undo,
  Redo,
  Plus,
  Minus,
  Close,
  Check,
  ChevronDown,
  ChevronUp,
  ChevronLeft,
  ChevronRight,
  Share,
  Download,
  Upload,
  Folder,
  Book,
  Pencil,
  Eraser,
  Dice,
  Grid,
  Sliders,
  Info,
  Lock,
  Unlock,
  Pin,
  Copy,
  Trash,
  Swap,
  Menu,
  Warning,
};

void drawIcon(Painter& paint, Icon icon, Vec centre, Color color, float size = 16);

}  // namespace thetalab::ui
